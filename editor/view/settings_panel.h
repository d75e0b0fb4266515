#pragma once

#include "editor/model/toolbox.h"

#include <QWidget>

#include <functional>
#include <vector>

class QFormLayout;
class QLineEdit;

namespace sortie {

/// A form whose fields show the level's settings and edit them.
class SettingsPanel : public QWidget {
    Q_OBJECT

signals:
    /// Enter was pressed in a text field.
    void finished();

protected:
    using TextField = std::function<std::string&(LevelSettings&)>;

    SettingsPanel(Toolbox& toolbox, QWidget* parent);

    Toolbox& toolbox() const { return m_toolbox; }
    const Level& level() const { return m_toolbox.document().level(); }
    QFormLayout& form() const { return *m_form; }

    /// Adds a row of the form. `beside`, if any, shares it with the field.
    void addField(const char* id, const Phrase& label, QWidget* field, QWidget* beside = nullptr);
    /// The field is a QLineEdit or a ParagraphEdit. `step` names the undo step.
    template <typename Edit = QLineEdit>
    Edit* addText(const char* id, const Phrase& label, const Phrase& step, const TextField& field);
    /// Changes that follow each other are one undo step, until endTyping().
    void type(const Phrase& step, const std::function<void(LevelSettings&)>& change);
    void endTyping() { m_typing = m_toolbox.document().newGesture(); }
    /// Calls `show` now, at each refresh(), and after every change of the level or the language.
    void follow(const std::function<void()>& show);
    void refresh();

private:
    Toolbox& m_toolbox;
    QFormLayout* m_form;
    Document::Gesture m_typing;
    std::vector<std::function<void()>> m_shows;
};

} // namespace sortie
