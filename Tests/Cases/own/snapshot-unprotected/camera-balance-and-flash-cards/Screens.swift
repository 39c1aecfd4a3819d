import SwiftUI

struct CameraView: View {
  let whiteBalance: Double

  var body: some View { Text("White balance: \(whiteBalance) K") }
}

struct DeckView: View {
  let cardTitle: String
  let cardCount: Int

  var body: some View { Text("\(cardTitle), \(cardCount) cards") }
}
