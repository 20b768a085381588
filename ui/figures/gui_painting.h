#pragma once

#include <functional>

class QPainter;

namespace playatlas {

/// For painting that only the GUI thread may do. Called on a worker, this waits for the GUI thread
/// to record it, and plays that back.
void paintByGuiThread(QPainter& painter, const std::function<void(QPainter&)>& paint);

} // namespace playatlas
