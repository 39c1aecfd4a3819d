import SwiftUI

struct ExportRequest {
  let format: String
}

struct ExportView: View {
  @State private var request: ExportRequest?

  var body: some View {
    Text(12.5, format: .number).onOpenURL { url in
      request = ExportRequest(format: url.pathExtension)
    }
  }
}
