# One library, since the table of kinds gives a level its glyphs.
sortie_library(sortie_rules WITH level rules USES sortie_core)
