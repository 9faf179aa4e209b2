title: DeepSpeed finds a CUDA toolkit that differs from PyTorch's
role: cause
symptom:
  summary: DeepSpeed refuses to compile an op, at installation or when it creates the optimizer.
  effect: [no-start]
  messages:
    - text: Installed CUDA version {installed:word} does not match the version torch was compiled with
      unless: {line: [but since the APIs are compatible, DS_SKIP_CUDA_CHECK]}
    - unable to compile cuda/cpp extensions without a matching cuda version
  also_asked_as:
    - deepspeed CUDAMismatchException
    - nvcc and torch have different CUDA versions in deepspeed
environment:
  components: [deepspeed, cuda, pytorch]
root_cause: >
  The nvcc that DeepSpeed found belongs to another CUDA version than the one PyTorch was built with. DeepSpeed compiles
  its ops with that toolkit, so it needs the same major version and a minor one that it knows.
fix:
  - do: >
      Install the CUDA toolkit that matches torch.version.cuda and point CUDA_HOME at it. Or install the PyTorch build
      for the toolkit you have.
    run: export CUDA_HOME=/usr/local/cuda-12.4 PATH=/usr/local/cuda-12.4/bin:$PATH
  - do: If only the minor versions differ, upgrade DeepSpeed or skip the check.
    kind: workaround
    run: export DS_SKIP_CUDA_CHECK=1
    cost: The build may still fail, or the ops may misbehave.
check:
  run: nvcc --version; python -c 'import torch; print(torch.version.cuda)'
  expect: The two versions differ.
does_not_help:
  - A newer driver. The CUDA version that nvidia-smi shows is not the toolkit's.
references:
  - https://github.com/deepspeedai/DeepSpeed/blob/master/op_builder/builder.py
verified: source
examples:
  - log: "deepspeed.ops.op_builder.builder.CUDAMismatchException: >- DeepSpeed Op Builder: Installed CUDA version 11.8 does not match the version torch was compiled with 12.1, unable to compile cuda/cpp extensions without a matching cuda version."
  - near_miss: Installed CUDA version 12.2 does not match the version torch was compiled with 12.1 but since the APIs are compatible, accepting this combination
