import SwiftUI

struct CardForm: View {
  @AppStorage("lastCardBrand") private var brand = ""
  @AppStorage("showsCardNumberHint") private var showsHint = true
  @State private var cardNumber = ""

  var body: some View {
    TextField("Card number", text: $cardNumber).onSubmit {
      brand = cardNumber.hasPrefix("4") ? "visa" : "other"
      showsHint = cardNumber.count < 16
    }
  }
}
