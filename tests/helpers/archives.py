"""The compressed forms that kbfind reads."""

import bz2
import gzip
import lzma
import sys

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

COMPRESSORS = [gzip.compress, bz2.compress, lambda data: lzma.compress(data, preset=0), zstd.compress]
