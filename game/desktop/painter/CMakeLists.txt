sortie_library(sortie_painter USES sortie_flow sortie_text sortie_resources Qt6::Gui Qt6::Svg)
