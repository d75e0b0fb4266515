#include "editor/view/settings_panel.h"

#include "editor/model/settings_commands.h"
#include "editor/view/form_parts.h"
#include "editor/view/paragraph_edit.h"
#include "game/desktop/text/translation.h"

#include <QFormLayout>
#include <QLineEdit>

namespace sortie {

SettingsPanel::SettingsPanel(Toolbox& toolbox, QWidget* parent)
    : QWidget(parent), m_toolbox(toolbox), m_form(new QFormLayout(this)), m_typing(toolbox.document().newGesture()) {
    m_form->setContentsMargins(6, 6, 6, 4);
    m_form->setVerticalSpacing(4);
    connect(&toolbox.document(), &Document::changed, this, &SettingsPanel::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void SettingsPanel::addField(const char* id, const Phrase& label, QWidget* field, QWidget* beside) {
    field->setObjectName(id);
    QLabel* caption = captionFor(field, label);
    if (beside == nullptr)
        return m_form->addRow(caption, field);
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(beside);
    m_form->addRow(caption, row);
}

template <typename Edit>
Edit* SettingsPanel::addText(const char* id, const Phrase& label, const Phrase& step, const TextField& field) {
    auto* line = new Edit;
    addField(id, label, line);
    explainLengthLimit(line);
    // Each letter goes into the level at once, so that saving in the middle of a word loses nothing.
    connect(line, &Edit::textEdited, this, [this, step, field](const QString& text) {
        type(step, [&](LevelSettings& settings) { field(settings) = text.trimmed().toStdString(); });
    });
    connect(line, &Edit::editingFinished, this, &SettingsPanel::endTyping);
    connect(line, &Edit::returnPressed, this, &SettingsPanel::finished);
    follow([this, line, field] {
        LevelSettings settings = level().settings;
        const QString text = QString::fromStdString(field(settings)).left(line->maxLength());
        if (line->text().trimmed() != text.trimmed()) {
            line->setText(text);
            line->setCursorPosition(line->hasFocus() ? static_cast<int>(text.size()) : 0);
        }
    });
    return line;
}

template QLineEdit* SettingsPanel::addText(const char*, const Phrase&, const Phrase&, const TextField&);
template ParagraphEdit* SettingsPanel::addText(const char*, const Phrase&, const Phrase&, const TextField&);

void SettingsPanel::type(const Phrase& step, const std::function<void(LevelSettings&)>& change) {
    commands::changeSettings(m_toolbox, step, change, m_typing);
}

void SettingsPanel::follow(const std::function<void()>& show) {
    m_shows.push_back(show);
    show();
}

void SettingsPanel::refresh() {
    for (const auto& show : m_shows)
        show();
}

} // namespace sortie
