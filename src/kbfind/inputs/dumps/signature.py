"""Tells a flight-recorder dump from its first bytes. Every run loads this, so it imports nothing."""

FIRST_KEYS = b"version entries pg_config pg_status comm_lib_version nccl_version nccl_comm_state".split()
TELLING_KEYS = (
    (b"comm_lib_version",),
    (b"nccl_comm_state",),
    (b"profiling_name", b"record_id"),
    (b"profiling_name", b"collective_seq_id"),
    (b"pg_config", b"pg_status"),
    (b"pg_config", b"version", b"ranks"),
    (b"pg_config", b"version", b"entries"),
)
BOM = b"\xef\xbb\xbf"


def is_dump(head: bytes) -> bool:
    """Whether a file that starts with these bytes (8 KiB are enough) is a dump, as a pickle or as JSON."""
    if head.startswith(b"\x80"):
        # Protocol 4 puts a frame header before the dictionary.
        body = head[11:] if head[2:3] == b"\x95" else head[2:]
        opens = body.startswith(b"}") and any(key in body[:32] for key in FIRST_KEYS)
        return opens and any(all(key in head for key in keys) for keys in TELLING_KEYS)
    body = head.removeprefix(BOM).lstrip()
    opens = body.startswith(b"{") and body[1:].lstrip().startswith(tuple(b'"%s"' % key for key in FIRST_KEYS))
    return opens and any(all(b'"%s"' % key in head for key in keys) for keys in TELLING_KEYS)
