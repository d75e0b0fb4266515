#include "editor/view/level_panel.h"

#include "editor/model/settings_commands.h"
#include "editor/view/paragraph_edit.h"
#include "game/desktop/text/translation.h"

#include <QComboBox>
#include <QPushButton>

namespace sortie {

LevelPanel::LevelPanel(Toolbox& toolbox, QWidget* parent) : SettingsPanel(toolbox, parent) {
    addText("name", phrase("LevelPanel", "Name"), phrase("LevelPanel", "Change name"), &LevelSettings::name);
    addText("author", phrase("LevelPanel", "Author"), phrase("LevelPanel", "Change author"), &LevelSettings::author);
    addText<ParagraphEdit>("description", phrase("LevelPanel", "Description"),
                           phrase("LevelPanel", "Change description"), &LevelSettings::description);
    addRules();
    addSize();
}

void LevelPanel::addRules() {
    auto* rules = new QComboBox;
    rules->setFocusPolicy(Qt::TabFocus);
    rules->addItems(QStringList(2));
    addField("rules", phrase("LevelPanel", "Rules"), rules);
    keepTranslated(rules, [rules] {
        rules->setItemText(0, tr("Classic"));
        rules->setItemText(1, tr("Wide"));
        rules->setToolTip(tr("Classic is the tutorial’s game. Wide fills the screen, and has more kinds of enemy."));
    });
    connect(rules, &QComboBox::activated, this, [this](int index) { commands::setWideRules(toolbox(), index == 1); });
    follow([this, rules] { rules->setCurrentIndex(level().settings.wide ? 1 : 0); });
}

void LevelPanel::addSize() {
    auto* button = new QPushButton;
    button->setFocusPolicy(Qt::TabFocus);
    addField("size", phrase("LevelPanel", "Size"), button);
    connect(button, &QPushButton::clicked, this, &LevelPanel::resizeRequested);
    follow([this, button] { button->setText(tr("%L1 × %L2…").arg(level().columns()).arg(level().rows())); });
}

} // namespace sortie
