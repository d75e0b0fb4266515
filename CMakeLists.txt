cmake_minimum_required(VERSION 3.25)
project(Sortie VERSION 1.1.0 DESCRIPTION "A side-scrolling shooter with a level editor" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(CMAKE_UNITY_BUILD "Compile each folder as one source, which is several times faster" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# Told that this is C++20, the moc of Qt 6.4 reads the standard library's concepts and fails on them.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets DBus Svg LinguistTools)
find_package(SDL2 CONFIG REQUIRED)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Fused multiply-add would make a replay come out differently on another processor.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 sees an overlapping copy in every "text" + std::string.
    add_compile_options(-Wno-restrict)
endif()

# Gives a target the sources of the current folder and of the subfolders that are named. Its headers are found by
# their paths, through forwarding headers that only those who link it can see: so an include against the direction
# of the layers fails to compile.
function(sortie_sources name)
    list(TRANSFORM ARGN APPEND /* OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS * ${patterns})
    list(FILTER sources INCLUDE REGEX "\\.(cpp|h)$")
    target_sources(${name} PRIVATE ${sources})
    if(NOT CMAKE_UNITY_BUILD)
        # Reading <QObject> would take nearly half of each source's time.
        set(uses_qt "$<IN_LIST:QT_CORE_LIB,$<TARGET_PROPERTY:COMPILE_DEFINITIONS>>")
        target_precompile_headers(${name} PRIVATE "$<${uses_qt}:<QObject$<ANGLE-R>>")
    endif()
    list(FILTER sources INCLUDE REGEX "\\.h$")
    foreach(header IN LISTS sources)
        file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${header})
        set(forward ${CMAKE_CURRENT_BINARY_DIR}/include/${path})
        cmake_path(GET forward PARENT_PATH folder)
        file(RELATIVE_PATH way ${folder} ${header})
        file(CONFIGURE OUTPUT ${forward} CONTENT "#include \"${way}\"\n")
    endforeach()
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/include)
endfunction()

function(sortie_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "USES;WITH")
    add_library(${name} STATIC)
    sortie_sources(${name} ${arg_WITH})
    target_link_libraries(${name} PUBLIC ${arg_USES})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC})
endfunction()

# Adds those of the named folders that have a CMakeLists.txt.
function(sortie_add_folders)
    list(TRANSFORM ARGN APPEND /CMakeLists.txt OUTPUT_VARIABLE patterns)
    foreach(pattern IN LISTS patterns)
        file(GLOB lists CONFIGURE_DEPENDS ${pattern})
        foreach(list IN LISTS lists)
            cmake_path(GET list PARENT_PATH folder)
            add_subdirectory(${folder})
        endforeach()
    endforeach()
endfunction()

sortie_add_folders(resources resources/desktop translations game editor/* app/*)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
