#pragma once

#include "app/settings/preferences.h"
#include "game/desktop/view/game_host.h"

namespace sortie {

/// The page in the picture that changes the first key of each command.
class KeyPage : public QObject {
    Q_OBJECT

public:
    KeyPage(GameHost& host, PreferenceStore& preferences);

    Page page();
    void stopListening() { m_listening.reset(); }

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    PreferenceStore& m_preferences;
    std::optional<Command> m_listening;
};

} // namespace sortie
