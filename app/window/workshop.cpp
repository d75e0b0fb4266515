#include "workshop.h"
#include <QMainWindow>
#include <QMenu>
namespace sortie {
Workshop::Workshop(QMainWindow& window, Arcade& arcade)
    : m_window(window), m_arcade(arcade), m_fileMenu(new QMenu("&File", &window)) {}
Workshop::~Workshop() = default;
QString Workshop::title() const {
    return {};
}
QWidget* Workshop::page(QAction*, QAction*) {
    return new QWidget;
}
void Workshop::setActive(bool) {}
bool Workshop::close() {
    return true;
}
} // namespace sortie
