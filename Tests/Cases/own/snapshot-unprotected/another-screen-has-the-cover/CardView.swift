import SwiftUI

struct CardView: View {  // expect: snapshot-unprotected
  let cardNumber: String

  var body: some View {
    LabeledContent("Card", value: cardNumber)
  }
}
