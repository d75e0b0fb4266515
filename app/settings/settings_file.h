#pragma once

#include <QString>

namespace sortie {

inline constexpr int settingsFormat = 1;

/// Makes the settings file safe for every QSettings of the program, for as long as it lives.
///
/// QSettings rewrites the whole file, and one open quote makes it misread every line below. So comments and bad lines
/// are taken out first, and the file as it was is kept beside it. A file of a later format is not touched at all: this
/// version then works on a copy of its own.
class SettingsFile {
public:
    SettingsFile();
    ~SettingsFile();
    Q_DISABLE_COPY_MOVE(SettingsFile)

private:
    QString m_usualRoot; ///< Set while QSettings is led elsewhere.
};

} // namespace sortie
