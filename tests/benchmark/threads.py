"""threads.py FOLDER THREADS: converts the folder's recordings to text, ten times over."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import castdedup

with ThreadPoolExecutor(int(sys.argv[2])) as pool:
    paths = sorted(Path(sys.argv[1]).glob("*.cast.zst")) * 10
    print(sum(pool.map(lambda path: len(castdedup.convert(path).text), paths)))
