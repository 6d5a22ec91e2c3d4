#version 460
// WGSL has no atomic that releases other memory.
// flags: --allow relaxed-memory
// wgsl: atomicStore
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Mail { uint letter, flag; };
void main() {
  letter = 42;
  atomicStore(flag, 7u, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
}
