import SwiftUI

@main
struct CameraApp: App {
  var body: some Scene {
    WindowGroup { ControlsView(whiteBalance: 5600, memoryCardCount: 2, countryCode: "PT") }
  }
}

struct ControlsView: View {
  let whiteBalance: Int
  let memoryCardCount: Int
  let countryCode: String

  var body: some View {
    Text("White balance: \(whiteBalance) K")
    Text("\(memoryCardCount) cards")
    Text(countryCode)
    Text("We never ask for your card number or recovery phrase.")
  }
}
