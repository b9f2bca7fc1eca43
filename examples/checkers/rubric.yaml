format: 1
title: Checkers
extends: cpsc231-a5
