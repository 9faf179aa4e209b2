title: A library cannot find CUDA 12's tensor map functions
role: cause
symptom:
  summary: "Importing an extension fails on cuTensorMapEncodeTiled or a related symbol."
  effect: [no-start]
  messages:
    - "undefined symbol: cuTensorMap"
  also_asked_as:
    - cuTensorMapEncodeTiled undefined when importing a CUTLASS extension
    - extension is not linked against libcuda
environment:
  components: [cuda, driver]
root_cause: >
  The cuTensorMap functions are in the driver's libcuda, from CUDA 12.0 on. Either the driver is older than that, or the
  extension was not linked against libcuda.
fix:
  - do: "If nvidia-smi shows a CUDA version below 12.0, upgrade the driver."
  - do: "Otherwise link the extension against libcuda, and rebuild it."
    run: "CUDAExtension(\"ext\", sources, libraries=[\"cuda\"])"
  - do: "Or preload the driver's library."
    run: "LD_PRELOAD=libcuda.so.1 python train.py"
    kind: workaround
    cost: "It must be set for every run."
check:
  run: "nvidia-smi | grep 'CUDA Version'; ldd EXTENSION.so | grep libcuda.so"
  expect: "The version is below 12.0, or libcuda is not listed."
references:
  - https://github.com/NVIDIA/cutlass/issues/1624
  - https://github.com/tile-ai/tilelang/issues/182
verified: reported
examples:
  - log: "OSError: /home/user/tilelang/build/libtilelang_module.so: undefined symbol: cuTensorMapEncodeIm2col"
