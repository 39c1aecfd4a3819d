import SwiftUI

struct CameraSettingsView: View {
  @State private var whiteBalance = 5600.0
  @State private var stereoBalance = 0.0
  let memoryCardName: String

  var body: some View {
    Form {
      Text("White balance \(Int(whiteBalance)) K")
      Slider(value: $whiteBalance, in: 2500...9000)
      Text("Left / right \(stereoBalance)")
      Text(memoryCardName)
    }
  }
}
