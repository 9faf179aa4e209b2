title: MIOpen compiles its kernels because none are prebuilt
role: harmless
symptom:
  summary: A warning about a .kdb file before a slow first step.
  effect: [slow]
  messages:
    - Missing system database file
  also_asked_as:
    - miopen performance may degrade
    - the first convolution is slow on rocm
environment:
  components: [rocm, miopen]
root_cause: >
  The optional package of prebuilt kernels for this GPU is not installed. MIOpen compiles what it needs and caches it,
  so only the first run is slower.
references:
  - https://github.com/ROCm/MIOpen/blob/develop/docs/conceptual/cache.rst
verified: source
examples:
  - log: "MIOpen(HIP): Warning [SQLiteBase] Missing system database file: gfx1030_40.kdb Performance may degrade."
