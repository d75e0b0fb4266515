#pragma once

#include "app/settings/settings_file.h"
#include "game/desktop/view/game_host.h"
#include "game/flow/options_page.h"

#include <QObject>

#include <functional>

namespace sortie {

struct Preferences {
    HostOptions host;
    int ships = Setup().ships;
    QString language; ///< Empty follows the system, like the theme.
    QString theme;    ///< "light" or "dark".
    QString playerName;
    QString levelPath; ///< The level last chosen to play.
};

/// The player's settings, remembered as they are changed.
class PreferenceStore : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Preferences&)>;

    PreferenceStore();

    const Preferences& get() const { return m_inForce; }
    void change(const Change& alter);
    /// For command-line options, which are not remembered.
    void changeForThisRun(const Change& alter);

signals:
    void changed();

private:
    SettingsFile m_file;
    Preferences m_inForce;
};

} // namespace sortie
