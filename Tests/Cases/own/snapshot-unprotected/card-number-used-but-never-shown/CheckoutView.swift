import SwiftUI

struct CheckoutView: View {
  let cardNumber: String
  let charge: (String) -> Void

  var body: some View {
    Text("Your saved card will be used.")
    Button("Pay") { charge(cardNumber) }
  }
}
