# Builds the libraries with Cargo, and defines the targets spv2wgsl::static and spv2wgsl::shared.
cmake_minimum_required(VERSION 3.20)
project(spv2wgsl LANGUAGES C)

find_program(SPV2WGSL_CARGO cargo REQUIRED)
find_package(Threads REQUIRED)
set(SPV2WGSL_TARGET_DIR "${CMAKE_CURRENT_BINARY_DIR}/target" CACHE PATH "Where Cargo builds spv2wgsl")

set(folder "${SPV2WGSL_TARGET_DIR}/library")
set(static "${folder}/${CMAKE_STATIC_LIBRARY_PREFIX}spv2wgsl_c${CMAKE_STATIC_LIBRARY_SUFFIX}")
set(shared "${folder}/${CMAKE_SHARED_LIBRARY_PREFIX}spv2wgsl_c${CMAKE_SHARED_LIBRARY_SUFFIX}")

add_custom_target(spv2wgsl_cargo
    COMMAND "${SPV2WGSL_CARGO}" build --locked --package spv2wgsl-capi --profile library --target-dir "${SPV2WGSL_TARGET_DIR}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    BYPRODUCTS "${static}" "${shared}"
    USES_TERMINAL VERBATIM)

add_library(spv2wgsl::static STATIC IMPORTED GLOBAL)
add_library(spv2wgsl::shared SHARED IMPORTED GLOBAL)
foreach(kind static shared)
    set_target_properties(spv2wgsl::${kind} PROPERTIES IMPORTED_LOCATION "${${kind}}")
    target_include_directories(spv2wgsl::${kind} INTERFACE include)
    add_dependencies(spv2wgsl::${kind} spv2wgsl_cargo)
endforeach()
set_target_properties(spv2wgsl::shared PROPERTIES IMPORTED_NO_SONAME TRUE)
target_link_libraries(spv2wgsl::static INTERFACE Threads::Threads ${CMAKE_DL_LIBS} m)
