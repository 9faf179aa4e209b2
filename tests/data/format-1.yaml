# Every field of the first case format. This file must load, unchanged, in every release.
title: An all-digit host name is read as an IP address
role: cause
symptom:
  summary: A container job stops in init_process_group.
  messages:
    - text: "Unable to find interface for: [{address}]"
      when: {address: "0.*"}
    - text: "{program} gave up after {tries:number} tries on {name:word}: {reason:text}"
      when: {line: gloo, log: [one text, another], raised_in: "*", versions: {nccl: "<2.10.3"}}
      unless: {job: multi-node}
      weak: true
    - A message with {{braces}} and no conditions
  also_asked_as: [gloo cannot find the network interface in docker]
environment:
  components: [gloo, pytorch, docker]
  versions: {python: ">=3.6"}
root_cause: >
  The name is read as the address {address}.
fix:
  - do: Name the interface.
    run: export GLOO_SOCKET_IFNAME=eth0
  - do: Or stay on one node.
    kind: workaround
    cost: One node only.
    versions: {pytorch: ">=2.10"}
check: {run: 'hostname; getent ahosts "$(hostname)"', expect: The name is all digits.}
does_not_help:
  - NCCL_SOCKET_IFNAME.
follows: [host/killed]
references:
  - https://github.com/pytorch/gloo/blob/main/gloo/transport/tcp/device.cc
verified: reproduced
examples:
  - log: "[rank3]: Unable to find interface for: [0.31.32.145]"
    rank: 3
  - ask: host name is a number
  - near_miss: "Unable to find interface for: [10.0.0.7]"
