#pragma once

#include "editor/model/stamp_library.h"
#include "editor/view/canvas.h"
#include "editor/view/file_work.h"

#include <QDialog>

#include <functional>

class QLabel;
class QListWidget;
class QPushButton;

namespace sortie {

/// The user's stamps and the set pieces, with pictures. Accepting it puts the chosen one in hand.
class StampDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    static StampDialog& openOver(Canvas& canvas);

    /// Saves the selection as a stamp, and lets the user name it.
    void addSelection();
    void accept() override;
    void done(int result) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    explicit StampDialog(Canvas& canvas);

    /// Reads the library anew. `chosen` is the path of the stamp to make current.
    void fill(const QString& chosen);
    void addItem(const QString& name, Stamp stamp, const QString& path);
    /// Empty unless the current stamp is one of the user's.
    QString currentPath() const;
    /// Shows what went wrong, if anything. `change` runs on another thread, and gives the stamp to make current.
    bool changeLibrary(const std::function<QString()>& change);
    void showNote(const QString& text);

    Toolbox& m_toolbox;
    StampLibrary m_library;
    FileWork m_work{this};       ///< A stamp may be as long as a level.
    std::vector<Stamp> m_stamps; ///< One for each row of the list.
    QListWidget* m_list;
    QLabel* m_note;
    QPushButton* m_restore = nullptr;
    bool m_wasActive = false;
};

} // namespace sortie
