import SwiftUI

struct Shield: ViewModifier {
  @Environment(\.scenePhase) private var phase

  func body(content: Content) -> some View {
    content.overlay { if phase != .active { Color.black.ignoresSafeArea() } }
  }
}

extension View {
  func shielded() -> some View { modifier(Shield()) }
}
