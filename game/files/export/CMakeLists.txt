find_package(PNG REQUIRED)

sortie_library(sortie_export USES sortie_files sortie_painter sortie_parcel sortie_scramble Qt6::Gui)
target_link_libraries(sortie_export PRIVATE PNG::PNG)
