#pragma once

#include "game/desktop/devices/key_bindings.h"

#include <QDialog>

namespace sortie {

/// The controls of every game, and the guide to making a first level. It stays open beside the window.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    enum class Page { Controls, FirstLevel };

    HelpDialog(const KeyBindings& keys, Page page, QWidget* parent);
    static void showAbout(QWidget* parent);

private:
    static QString controlsPage(const KeyBindings& keys);
};

} // namespace sortie
