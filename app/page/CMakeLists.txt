# The module's own sources are compiled for this machine too, for the tests and the linter.
sortie_library(sortie_page_module WITH module USES sortie_flow sortie_scramble sortie_parcel)

find_program(SORTIE_WASM_COMPILER NAMES clang++-19 clang++ REQUIRED
    DOC "A Clang that has wasm-ld, and the C and C++ libraries for wasm32-wasi")
set(SORTIE_WASM_FLAGS "" CACHE STRING "More flags for it, such as --sysroot")
separate_arguments(flags NATIVE_COMMAND "${SORTIE_WASM_FLAGS}")
list(PREPEND flags --target=wasm32-wasi -std=c++20 -O2 -fno-exceptions -fno-rtti -fno-c++-static-destructors
    -ffp-contract=off)

foreach(library sortie_core sortie_flow sortie_rules sortie_scramble sortie_parcel sortie_page_module)
    get_target_property(sources ${library} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(TRANSFORM sources REPLACE "^.+$" "#include \"\\0\"\n")
    list(JOIN sources "" includes)
    file(CONFIGURE OUTPUT ${library}.cpp CONTENT "${includes}")
    add_custom_command(OUTPUT ${library}.o
        COMMAND ${SORTIE_WASM_COMPILER} ${flags} -Wall -I${PROJECT_SOURCE_DIR} -MD -MF ${library}.d
            -c ${CMAKE_CURRENT_BINARY_DIR}/${library}.cpp -o ${library}.o
        DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${library}.cpp DEPFILE ${library}.d
        COMMENT "Compiling ${library} to WebAssembly" VERBATIM)
    list(APPEND objects ${library}.o)
endforeach()
add_custom_command(OUTPUT module.wasm
    COMMAND ${SORTIE_WASM_COMPILER} ${flags} -O0 -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=1048576
        ${objects} -o module.wasm
    DEPENDS ${objects} VERBATIM)

add_executable(sortie_page_assembler assembler/main.cpp)
target_include_directories(sortie_page_assembler PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(sortie_page_assembler PRIVATE Qt6::Core)
set_target_properties(sortie_page_assembler PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
file(GLOB_RECURSE sprites CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/sprites/*.svg)
set(blank ${CMAKE_CURRENT_BINARY_DIR}/blank.html)
add_custom_command(OUTPUT ${blank}
    COMMAND sortie_page_assembler ${PROJECT_SOURCE_DIR} module.wasm ${blank} ${catalogues}
    DEPENDS sortie_page_assembler module.wasm page.html page.js ${catalogues} ${sprites} VERBATIM)

# A program that exports pages links this.
file(CONFIGURE OUTPUT anchor.cpp CONTENT "")
add_library(sortie_page STATIC ${CMAKE_CURRENT_BINARY_DIR}/anchor.cpp)
target_link_libraries(sortie_page PUBLIC Qt6::Core)
qt_add_resources(sortie_page page PREFIX /page BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${blank} OPTIONS --no-compress)
