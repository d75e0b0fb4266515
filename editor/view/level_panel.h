#pragma once

#include "editor/model/toolbox.h"

#include <QWidget>

class QFormLayout;
class QGridLayout;

namespace sortie {

/// The level's name, author and size, and what attacks in each stage.
class LevelPanel : public QWidget {
    Q_OBJECT

public:
    explicit LevelPanel(Toolbox& toolbox, QWidget* parent = nullptr);

signals:
    void resizeRequested();
    /// Enter was pressed in a text field.
    void finished();

private:
    void addText(QFormLayout& form, const char* id, const Phrase& label, std::string LevelSettings::* field);
    void addSize(QFormLayout& form);
    void addWave(QGridLayout& grid, const char* id, const Phrase& label, bool Waves::* wave);
    void change(const QString& name, const LevelSettings& settings, Document::Gesture gesture = {});
    /// Calls `show` now and after every change of the level.
    void follow(const std::function<void()>& show);

    Toolbox& m_toolbox;
    Document& m_document;
    Document::Gesture m_typing;
};

} // namespace sortie
