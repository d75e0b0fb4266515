#include "app/dialogs/key_table.h"

#include "editor/view/command_set.h"
#include "game/desktop/text/translation.h"

#include <QAction>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace sortie {

KeyTable::KeyTable(PreferenceStore& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_note(new QLabel) {
    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(4);
    int row = 0;
    for (const Command command : allCommands) {
        auto* name = new QLabel;
        keepTranslated(name, [=] { name->setText(KeyBindings::commandName(command)); });
        grid->addWidget(name, row, 0);
        for (int index = 0; index < KeyBindings::keysEach; ++index) {
            auto* button = new QPushButton;
            button->setObjectName(QString("key-%1-%2").arg(row).arg(index));
            button->setCheckable(true);
            button->setAutoDefault(false);
            button->setMinimumWidth(100);
            button->installEventFilter(this);
            connect(button, &QPushButton::toggled, this, [=, this](bool listening) {
                if (listening)
                    button->setFocus();
                showKeys();
            });
            grid->addWidget(button, row, index + 1);
            m_places.push_back({command, index, button});
        }
        ++row;
    }
    auto* reset = new QPushButton;
    reset->setAutoDefault(false);
    m_note->setObjectName("keyNote");
    m_note->setTextFormat(Qt::PlainText);
    m_note->setWordWrap(true);
    m_note->setMinimumHeight(fontMetrics().height() * 3);
    grid->addWidget(m_note, row, 0, 1, KeyBindings::keysEach);
    grid->addWidget(reset, row, KeyBindings::keysEach);

    connect(reset, &QPushButton::clicked, this,
            [this] { m_preferences.change([](Preferences& p) { p.host.keys = {}; }); });
    connect(&preferences, &PreferenceStore::changed, this, &KeyTable::showKeys);
    keepTranslated(this, [=, this] {
        reset->setText(tr("Reset keys"));
        showKeys();
    });
}

void KeyTable::showKeys() {
    const KeyBindings& keys = m_preferences.get().host.keys;
    QString note = tr("Choose a key, then press the new one. Backspace clears it.");
    for (const Place& place : m_places) {
        const int key = keys.key(place.command, place.index);
        const QString command = KeyBindings::commandName(place.command);
        QString text = key == 0 ? "—" : KeyBindings::keyName(key);
        if (const std::optional<Command> other = keys.clashOf(place.command, place.index)) {
            note = tr("⚠ %1 is set for both “%2” and “%3”. Change one of them.")
                       .arg(text, KeyBindings::commandName(*other), command);
            text.prepend("⚠ ");
        } else if (const QAction* action = actionWithShortcut(key)) {
            note = tr("⚠ %1 is the shortcut of “%2”, which it no longer opens during a game.")
                       .arg(text, action->iconText());
            text.prepend("⚠ ");
        }
        place.button->setAccessibleName(tr("Key for %1: %2").arg(command, text));
        place.button->setText(place.button->isChecked() ? tr("Press a key") : text.replace("&", "&&"));
    }
    m_note->setText(note);
}

const QAction* KeyTable::actionWithShortcut(int key) const {
    if (const QWidget* mainWindow = window()->parentWidget(); mainWindow != nullptr && key != 0)
        for (const QAction* action : mainWindow->actions())
            if (action->property(CommandSet::worksInGames).toBool() && action->shortcut() == QKeySequence(key))
                return action;
    return nullptr;
}

bool KeyTable::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::FocusOut && event->type() != QEvent::KeyPress)
        return false;
    const Place place = *std::ranges::find(m_places, watched, &Place::button);
    if (event->type() == QEvent::FocusOut)
        place.button->setChecked(false);
    if (!place.button->isChecked())
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    // Space, still held from choosing the place.
    if (press.isAutoRepeat())
        return true;
    const int key = m_preferences.get().host.keys.keyOf(press);
    place.button->setChecked(false);
    // Tab stays with moving the focus, and a dead key has no code to bind.
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab || key == Qt::Key_unknown)
        return false;
    m_preferences.change(
        [&](Preferences& p) { p.host.keys.bind(place.command, place.index, key == Qt::Key_Backspace ? 0 : key); });
    return true;
}

} // namespace sortie
