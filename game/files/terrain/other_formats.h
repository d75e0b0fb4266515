#pragma once

#include <QString>

namespace sortie {

/// Throws a FileError that names the format and says what to do, if the text is a map that Sortie does not read.
void refuseOtherMapFormats(const QString& text);

} // namespace sortie
