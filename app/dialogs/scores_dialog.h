#pragma once

#include "game/files/score_table.h"

#include <QDialog>

namespace sortie {

/// A top ten. It is accepted when the player asks for a run's replay.
class ScoresDialog : public QDialog {
    Q_OBJECT

public:
    ScoresDialog(const QString& subject, const std::vector<ScoreEntry>& entries, QWidget* parent);
    int chosenRow() const { return m_chosenRow; }

    /// Nothing if the player skips it.
    static std::optional<QString> askName(int place, int score, const QString& lastName, QWidget* parent);

private:
    int m_chosenRow = 0;
};

} // namespace sortie
