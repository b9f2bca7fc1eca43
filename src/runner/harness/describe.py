"""Prints what it takes to start this interpreter again without its launcher or environment."""

import json
import sys

description = {
    "executable": sys.executable,
    "version": sys.version_info[:3],
    "prefixes": [sys.prefix, sys.exec_prefix, sys.base_prefix, sys.base_exec_prefix],
    "libraries": sys.path,
}
print(json.dumps(description))
