title: Ranks on a node cannot reach each other's Unix sockets
role: cause
symptom:
  summary: NCCL 2.19 or later fails as it passes GPU memory handles between the ranks of a node.
  effect: [no-start]
  messages:
    - text: "UDS: Sending data over socket {socket} failed"
      weak: true
    - "UDS: Binding to socket {socket} failed"
    - "UDS: Socket creation error"
  also_asked_as:
    - nccl UDS connection refused between containers
    - /tmp/nccl-socket error
environment:
  components: [nccl]
root_cause: >
  NCCL passes memory handles between a node's ranks over Unix sockets, and could not open or reach one. By default
  they exist only inside one network namespace, so ranks in separate containers or pods cannot meet. A refused
  connection can also mean that the peer had died, so read its log too.
fix:
  - do: Run a node's ranks in one container, or in containers that share a network namespace.
  - do: From NCCL 2.29, use socket files instead, in a writable /tmp that the containers share.
    run: export NCCL_IPC_USE_ABSTRACT_SOCKET=0
  - do: Or use the older CUDA IPC, which needs no such socket.
    run: export NCCL_CUMEM_ENABLE=0
    kind: workaround
    cost: Features that need cuMem, such as multi-node NVLink and window registration, are lost.
check:
  run: readlink /proc/self/ns/net
  expect: Run as each rank of a node, it shows different namespaces.
references:
  - https://github.com/NVIDIA/nccl/blob/v2.30.7-1/src/os/linux_ipcsocket.cc
  - https://github.com/NVIDIA/nccl/blob/v2.30.7-1/docs/userguide/source/env.rst
verified: source
examples:
  - log: "node1:301:355 [0] os/linux_ipcsocket.cc:233 NCCL WARN UDS: Sending data over socket /tmp/nccl-socket-1-8f3a2c failed : Connection refused (111)"
  - log: "node1:301:355 [0] os/linux_ipcsocket.cc:68 NCCL WARN UDS: Binding to socket /tmp/nccl-socket-1-8f3a2c failed : Permission denied (13)"
  - log: "node1:301:355 [0] os/linux_ipcsocket.cc:40 NCCL WARN UDS: Socket creation error : Operation not permitted (1)"
