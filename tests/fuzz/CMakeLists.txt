option(SORTIE_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
if(NOT SORTIE_FUZZ)
    return()
endif()

target_compile_options(sortie_files PRIVATE -fsanitize=fuzzer-no-link)

# Each test is a short seeded run. For a long one, give its command -max_total_time=600 in place of -runs.
foreach(reader terrain tiled replay set page)
    add_executable(${reader}_fuzzer ${reader}_fuzzer.cpp round_trip.h)
    target_include_directories(${reader}_fuzzer PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_options(${reader}_fuzzer PRIVATE -fsanitize=fuzzer)
    target_link_options(${reader}_fuzzer PRIVATE -fsanitize=fuzzer)
    target_link_libraries(${reader}_fuzzer PRIVATE sortie_files)

    set(corpus ${CMAKE_CURRENT_BINARY_DIR}/${reader}_corpus)
    file(MAKE_DIRECTORY ${corpus})
    add_test(NAME ${reader}_fuzzer
        COMMAND ${reader}_fuzzer -seed=1 -runs=5000 -max_len=4096 -timeout=20 -malloc_limit_mb=1024
            -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict ${corpus} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${reader})
endforeach()
