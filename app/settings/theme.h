#pragma once

#include <QString>

namespace sortie {

/// "light", "dark", or anything else for the system's colours.
void applyTheme(const QString& theme);

} // namespace sortie
