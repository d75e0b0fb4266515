#pragma once

#include "app/settings/preferences.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace sortie {

/// A button for each key of each command: press it, then the new key.
class KeyTable : public QWidget {
    Q_OBJECT

public:
    explicit KeyTable(PreferenceStore& preferences, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Place {
        Command command;
        int index;
        QPushButton* button;
    };

    void showKeys();
    const QAction* actionWithShortcut(int key) const;

    PreferenceStore& m_preferences;
    std::vector<Place> m_places;
    QLabel* m_note;
};

} // namespace sortie
