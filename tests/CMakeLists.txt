find_package(Qt6 REQUIRED COMPONENTS Test)

# Makes one program of the current folder, and a CTest test of each <name>_test.cpp in it.
function(sortie_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    add_executable(${name})
    sortie_sources(${name})
    target_link_libraries(${name} PRIVATE sortie_test_support ${arg_USES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    file(GLOB sources *_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        add_test(NAME ${stem} COMMAND ${name} ${stem})
        set_tests_properties(${stem} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

sortie_add_folders(* */* */*/*)
