#pragma once

#include <QStringList>

namespace sortie {

/// "en" first.
QStringList languageCodes();

/// Switches Sortie's texts and Qt's own. An empty code follows the system.
void setLanguage(const QString& code);
QString currentLanguage();

} // namespace sortie
