find_package(ZLIB REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

sortie_library(sortie_files WITH page terrain tiled USES sortie_rules sortie_catalog Qt6::Core)
target_include_directories(sortie_files PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(sortie_files PRIVATE ZLIB::ZLIB ${ZSTD_LIBRARY})
