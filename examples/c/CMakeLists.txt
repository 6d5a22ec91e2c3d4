cmake_minimum_required(VERSION 3.20)
project(translate LANGUAGES C)

add_subdirectory(../../crates/capi spv2wgsl)

add_executable(translate translate.c)
target_link_libraries(translate PRIVATE spv2wgsl::static)

add_executable(translate-shared translate.c)
target_link_libraries(translate-shared PRIVATE spv2wgsl::shared)
