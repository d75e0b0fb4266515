#pragma once

#include <QDialog>
#include <QImage>

#include <functional>
#include <optional>
#include <vector>

class QListWidget;

namespace sortie {

/// Asks for one of some things that each have a picture, a title and a line about them.
class PictureChooser : public QDialog {
    Q_OBJECT

public:
    struct Choice {
        QString title;
        QString description;
        /// Given a size in device pixels. Called once the dialog is up, one at a time, since it may read a file.
        /// It may put better words into the choice, from what it has read.
        std::function<QImage(QSize, Choice&)> picture;
        QString tip;
    };

    PictureChooser(const QString& heading, std::vector<Choice> choices, QSize pictureSize, int current,
                   QWidget* parent);
    std::optional<int> ask();

private:
    void makePicture(int index);

    std::vector<Choice> m_choices;
    QListWidget* m_list;
};

} // namespace sortie
