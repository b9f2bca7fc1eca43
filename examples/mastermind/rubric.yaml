format: 1
title: Reading Mastermind
extends: code-reading
