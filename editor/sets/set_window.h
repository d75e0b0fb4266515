#pragma once

#include "editor/sets/set_storage.h"
#include "editor/sets/set_survey.h"
#include "editor/storage/file_prompts.h"
#include "editor/view/command_set.h"

#include <QMainWindow>

class QFormLayout;

namespace sortie {

class SetList;

/// Edits a set. It is a window so that it has its own Save and Undo. Closing only hides it.
class SetWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit SetWindow(QWidget* parent);
    ~SetWindow() override;

    SetDocument& document() { return m_document; }
    SetStorage& storage() { return m_storage; }
    /// Shows an error if the set cannot hold them.
    void insertLevels(int before, const QStringList& paths);
    void appendLevels(const QStringList& paths);
    /// Asks where to. `read` gives the levels, on another thread.
    void exportPage(const std::function<Level(const QString&)>& read);

signals:
    void openLevelWanted(const QString& path);
    /// The level that the editor has open is to be added.
    void editedLevelWanted();
    void playWanted(int firstLevel);
    void pageWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addField(QFormLayout& form, const char* id, const Phrase& label, QString LevelSet::* field);
    void addCommands();
    int levelCount() const { return static_cast<int>(m_document.set().levels.size()); }
    void moveLevel(int from, int to);
    void askForLevels();
    QString askForPath(const QString& suggestion);
    void refresh();

    SetDocument m_document;
    FilePrompts m_prompts{this};
    SetStorage m_storage;
    SetSurvey m_survey;
    SetList* m_list;
    CommandSet m_commands{*this, CommandSet::Scope::Editor};
};

} // namespace sortie
