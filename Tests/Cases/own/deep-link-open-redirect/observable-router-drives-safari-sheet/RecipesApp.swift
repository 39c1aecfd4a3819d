import SwiftUI

@main
struct RecipesApp: App {
  @State private var router = Router()

  var body: some Scene {
    WindowGroup {
      Text("Recipes")
        .onOpenURL(perform: router.handle)
        .sheet(item: $router.article) { article in
          SafariView(url: article.url)
        }
    }
  }
}
