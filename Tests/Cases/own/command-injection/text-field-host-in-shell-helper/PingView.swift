import SwiftUI

struct PingView: View {
  @State private var host = ""

  var body: some View {
    TextField("Host", text: $host)
    Button("Ping") { try? Shell.run("ping -c 1 \(host)") }
  }
}
