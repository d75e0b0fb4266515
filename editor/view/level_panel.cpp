#include "editor/view/level_panel.h"

#include "game/desktop/text/translation.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace sortie {
namespace {

QLabel* translatedLabel(const Phrase& text, QWidget* buddy = nullptr) {
    auto* label = new QLabel;
    label->setBuddy(buddy);
    keepTranslated(label, [label, text] { label->setText(toText(text)); });
    return label;
}

} // namespace

LevelPanel::LevelPanel(Toolbox& toolbox, QWidget* parent)
    : QWidget(parent), m_toolbox(toolbox), m_document(toolbox.document()), m_typing(m_document.newGesture()) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(6, 6, 6, 4);
    form->setVerticalSpacing(4);
    addText(*form, "name", phrase("LevelPanel", "Name"), &LevelSettings::name);
    addText(*form, "author", phrase("LevelPanel", "Author"), &LevelSettings::author);
    addSize(*form);

    auto* grid = new QGridLayout;
    form->addRow(grid);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setSpacing(2);
    grid->addWidget(translatedLabel(phrase("LevelPanel", "Stage")), 0, 0);
    for (int stage = 1; stage <= stageCount; ++stage) {
        auto* number = new QLabel(QString::number(stage));
        number->setIndent(3);
        grid->addWidget(number, 0, stage);
    }
    addWave(*grid, "launch", phrase("LevelPanel", "Missiles fly"), &Waves::launch);
    addWave(*grid, "ufos", phrase("LevelPanel", "UFOs"), &Waves::ufos);
    addWave(*grid, "fireballs", phrase("LevelPanel", "Fireballs"), &Waves::fireballs);
}

void LevelPanel::addText(QFormLayout& form, const char* id, const Phrase& label, std::string LevelSettings::* field) {
    auto* line = new QLineEdit;
    line->setObjectName(id);
    form.addRow(translatedLabel(label, line), line);
    // Each letter goes into the level at once, so that saving in the middle of a word loses nothing.
    connect(line, &QLineEdit::textEdited, this, [this, field](const QString& text) {
        LevelSettings settings = m_document.level().settings;
        settings.*field = text.trimmed().toStdString();
        change(field == &LevelSettings::name ? tr("Change name") : tr("Change author"), settings, m_typing);
    });
    connect(line, &QLineEdit::editingFinished, this, [this] { m_typing = m_document.newGesture(); });
    connect(line, &QLineEdit::returnPressed, this, &LevelPanel::finished);
    follow([this, line, field] {
        const QString text = QString::fromStdString(m_document.level().settings.*field);
        if (line->text().trimmed() != text)
            line->setText(text);
    });
}

void LevelPanel::addSize(QFormLayout& form) {
    auto* button = new QPushButton;
    button->setObjectName("size");
    button->setFocusPolicy(Qt::TabFocus);
    form.addRow(translatedLabel(phrase("LevelPanel", "Size"), button), button);
    connect(button, &QPushButton::clicked, this, &LevelPanel::resizeRequested);
    const auto showSize = [this, button] {
        button->setText(tr("%L1 × %L2…").arg(m_document.level().columns()).arg(m_document.level().rows()));
    };
    follow(showSize);
    keepTranslated(button, showSize);
}

void LevelPanel::addWave(QGridLayout& grid, const char* id, const Phrase& label, bool Waves::* wave) {
    const int row = grid.rowCount();
    grid.addWidget(translatedLabel(label), row, 0);
    grid.itemAtPosition(row, 0)->widget()->setContentsMargins(0, 0, 6, 0);
    for (int stage = 1; stage <= stageCount; ++stage) {
        auto* box = new QCheckBox;
        box->setObjectName(id + QString::number(stage));
        box->setFocusPolicy(Qt::TabFocus);
        grid.addWidget(box, row, stage);
        keepTranslated(box, [box, label, stage] {
            box->setAccessibleName(tr("Stage %1: %2").arg(stage).arg(toText(label)));
            box->setToolTip(box->accessibleName());
        });
        connect(box, &QCheckBox::clicked, this, [this, stage, wave](bool checked) {
            LevelSettings settings = m_document.level().settings;
            settings.waves[stage - 1].*wave = checked;
            change(tr("Change waves"), settings);
        });
        follow([this, box, stage, wave] { box->setChecked(m_document.level().settings.waves[stage - 1].*wave); });
    }
}

void LevelPanel::change(const QString& name, const LevelSettings& settings, Document::Gesture gesture) {
    m_toolbox.release();
    m_document.edit(name, [&](LevelEdit& edit) { edit.setSettings(settings); }, gesture);
}

void LevelPanel::follow(const std::function<void()>& show) {
    connect(&m_document, &Document::changed, this, show);
    show();
}

} // namespace sortie
