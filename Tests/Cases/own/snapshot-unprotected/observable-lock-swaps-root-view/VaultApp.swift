import SwiftUI

@Observable
final class AppLock {
  private(set) var isLocked = false

  func phaseChanged(to phase: ScenePhase) { isLocked = phase != .active }
}

@main
struct VaultApp: App {
  @Environment(\.scenePhase) private var scenePhase
  @State private var lock = AppLock()

  var body: some Scene {
    WindowGroup {
      if lock.isLocked {
        Image("Logo")
      } else {
        HoldingsView()
      }
    }
    .onChange(of: scenePhase) { _, phase in lock.phaseChanged(to: phase) }
  }
}
