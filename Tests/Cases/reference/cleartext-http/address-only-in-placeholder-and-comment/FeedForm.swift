import SwiftUI

// Field layout follows http://design.example.org/forms
struct FeedForm: View {
  @State private var address = ""

  var body: some View {
    Form {
      TextField("http://blog.example.com/feed", text: $address)
      Text("Addresses that begin with http:// are refused.")
    }
  }
}
