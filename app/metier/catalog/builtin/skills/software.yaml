- id: python
  type: tool
  esco: http://data.europa.eu/esco/skill/ccd0a1d9-afda-43d9-b901-96344886e14d
  en: Python
  es: Python
  de: Python
  zh: Python
- id: java
  type: tool
  esco: http://data.europa.eu/esco/skill/19a8293b-8e95-4de3-983f-77484079c389
  en: Java | Core Java
  es: Java | Core Java
  de: Java | Core Java
  zh: Java | Core Java
- id: javascript
  type: tool
  esco: http://data.europa.eu/esco/skill/3cd569a2-4f88-4c1e-9995-8dce8c5e51a7
  en: JavaScript | JS | ECMAScript | ES6
  es: JavaScript | JS | ECMAScript | ES6
  de: JavaScript | JS | ECMAScript | ES6
  zh: JavaScript | JS | ECMAScript | ES6
- id: typescript
  type: tool
  esco: http://data.europa.eu/esco/skill/867137fb-ff1b-4ca3-99f3-cb6969aa2c68
  en: TypeScript
  es: TypeScript
  de: TypeScript
  zh: TypeScript
- id: csharp
  type: tool
  esco: http://data.europa.eu/esco/skill/4c016b68-4116-468c-9dc6-42710c239e4a
  en: C# | C Sharp
  es: C# | C Sharp
  de: C# | C Sharp
  zh: C# | C Sharp
- id: cpp
  type: tool
  esco: http://data.europa.eu/esco/skill/b633eb55-8f1f-4ae6-ab4c-2022ffe2cb7f
  en: C++
  es: C++
  de: C++
  zh: C++
- id: c-language
  type: tool
  en: C * | ANSI C | Embedded C
  es: C * | Lenguaje C
  de: C * | Embedded C
  zh: C语言
- id: golang
  type: tool
  en: Go * | Golang
  es: Go * | Golang
  de: Go * | Golang
  zh: Go语言 | Golang
- id: rust
  type: tool
  en: Rust *
  es: Rust *
  de: Rust *
  zh: Rust *
- id: php
  type: tool
  esco: http://data.europa.eu/esco/skill/4350c38d-0fe9-4ca7-bab9-40ed7f72b04f
  en: PHP
  es: PHP
  de: PHP
  zh: PHP
- id: ruby
  type: tool
  esco: http://data.europa.eu/esco/skill/0ccdfe98-f845-4598-84a1-3dca66e9d9a3
  en: Ruby *
  es: Ruby *
  de: Ruby *
  zh: Ruby *
- id: kotlin
  type: tool
  en: Kotlin
  es: Kotlin
  de: Kotlin
  zh: Kotlin
- id: swift
  type: tool
  esco: http://data.europa.eu/esco/skill/be80acfc-b6f2-4411-9b8d-b19d9cd2556a
  en: Swift * | SwiftUI
  es: Swift * | SwiftUI
  de: Swift * | SwiftUI
  zh: Swift * | SwiftUI
- id: objective-c
  type: tool
  esco: http://data.europa.eu/esco/skill/9973a5a2-7822-4161-99e9-95c781eb63f8
  en: Objective-C | Obj-C
  es: Objective-C
  de: Objective-C
  zh: Objective-C
- id: scala
  type: tool
  esco: http://data.europa.eu/esco/skill/ffddfc7c-a9dd-449f-9e96-882dc447c8b6
  en: Scala
  es: Scala
  de: Scala
  zh: Scala
- id: perl
  type: tool
  esco: http://data.europa.eu/esco/skill/401eb8d8-6daa-4f8b-90ad-60afc71eb4f8
  en: Perl
  es: Perl
  de: Perl
  zh: Perl
- id: lua
  type: tool
  en: Lua
  es: Lua
  de: Lua
  zh: Lua
- id: cobol
  type: tool
  esco: http://data.europa.eu/esco/skill/def007fa-5fed-4a5f-91a2-b0d7e3db1be1
  en: COBOL
  es: COBOL
  de: COBOL
  zh: COBOL
- id: abap
  type: tool
  esco: http://data.europa.eu/esco/skill/eb0e5615-1575-4a86-a1a2-7d39595033c5
  en: ABAP | ABAP OO
  es: ABAP | ABAP OO
  de: ABAP | ABAP OO
  zh: ABAP | ABAP OO
- id: solidity
  type: tool
  esco: http://data.europa.eu/esco/skill/605399ce-4736-4b41-b41e-92ecf2139454
  en: Solidity
  es: Solidity
  de: Solidity
  zh: Solidity
- id: assembly-language
  type: tool
  esco: http://data.europa.eu/esco/skill/47b9bbcf-356c-4782-83a4-7f5a1b2b51a3
  en: Assembly language
  es: Lenguaje ensamblador
  de: Assembler *
  zh: 汇编语言
- id: shell-scripting
  type: tool
  esco: http://data.europa.eu/esco/skill/5ef0c719-5bcb-49f8-b8eb-824388225333
  en: Shell scripting | Bash *
  es: Shell scripting | Bash
  de: Shell-Scripting | Bash
  zh: Shell脚本 | Bash
- id: powershell
  type: tool
  en: PowerShell
  es: PowerShell
  de: PowerShell
  zh: PowerShell
- id: html
  type: tool
  esco: http://data.europa.eu/esco/skill/0af062de-eb43-41e9-9b96-249e2cd22d26
  en: HTML | HTML5
  es: HTML | HTML5
  de: HTML | HTML5
  zh: HTML | HTML5
- id: css
  type: tool
  esco: http://data.europa.eu/esco/skill/e5d1f825-60ed-4bdd-872a-e748c387f777
  en: CSS | CSS3
  es: CSS | CSS3
  de: CSS | CSS3
  zh: CSS | CSS3
- id: sass
  type: tool
  esco: http://data.europa.eu/esco/skill/1110c92f-3059-445a-9436-0f4200d365f5
  en: Sass * | SCSS
  es: Sass * | SCSS
  de: Sass * | SCSS
  zh: Sass * | SCSS
- id: tailwind-css
  type: tool
  en: Tailwind CSS | TailwindCSS
  es: Tailwind CSS | TailwindCSS
  de: Tailwind CSS | TailwindCSS
  zh: Tailwind CSS | TailwindCSS
- id: bootstrap
  type: tool
  en: Bootstrap *
  es: Bootstrap *
  de: Bootstrap *
  zh: Bootstrap *
- id: react
  type: tool
  en: React * | React.js | ReactJS
  es: React * | React.js | ReactJS
  de: React * | React.js | ReactJS
  zh: React * | React.js | ReactJS
- id: angular
  type: tool
  esco: http://data.europa.eu/esco/skill/1ffac4ac-fda7-407d-8ed1-ca8f4a8dc146
  en: Angular * | AngularJS
  es: Angular * | AngularJS
  de: Angular * | AngularJS
  zh: Angular * | AngularJS
- id: vuejs
  type: tool
  en: Vue.js | Vue * | VueJS
  es: Vue.js | Vue * | VueJS
  de: Vue.js | Vue * | VueJS
  zh: Vue.js | Vue * | VueJS
- id: nextjs
  type: tool
  en: Next.js | NextJS
  es: Next.js | NextJS
  de: Next.js | NextJS
  zh: Next.js | NextJS
- id: redux
  type: tool
  en: Redux
  es: Redux
  de: Redux
  zh: Redux
- id: rxjs
  type: tool
  en: RxJS
  es: RxJS
  de: RxJS
  zh: RxJS
- id: jquery
  type: tool
  en: jQuery
  es: jQuery
  de: jQuery
  zh: jQuery
- id: webpack
  type: tool
  en: Webpack
  es: Webpack
  de: Webpack
  zh: Webpack
- id: vite
  type: tool
  en: Vite *
  es: Vite *
  de: Vite *
  zh: Vite *
- id: nodejs
  type: tool
  en: Node.js | NodeJS
  es: Node.js | NodeJS
  de: Node.js | NodeJS
  zh: Node.js | NodeJS
- id: expressjs
  type: tool
  en: Express.js | ExpressJS
  es: Express.js | ExpressJS
  de: Express.js | ExpressJS
  zh: Express.js | ExpressJS
- id: nestjs
  type: tool
  en: NestJS
  es: NestJS
  de: NestJS
  zh: NestJS
- id: spring
  type: tool
  en: Spring * | Spring Boot | Spring Framework | Spring Cloud | Spring MVC
  es: Spring * | Spring Boot | Spring Framework | Spring Cloud | Spring MVC
  de: Spring * | Spring Boot | Spring Framework | Spring Cloud | Spring MVC
  zh: Spring * | Spring Boot | Spring Framework | Spring Cloud | Spring MVC
- id: hibernate
  type: tool
  en: Hibernate * | JPA
  es: Hibernate * | JPA
  de: Hibernate * | JPA
  zh: Hibernate * | JPA
- id: mybatis
  type: tool
  en: MyBatis
  es: MyBatis
  de: MyBatis
  zh: MyBatis
- id: jakarta-ee
  type: tool
  en: Jakarta EE | Java EE | J2EE
  es: Jakarta EE | Java EE | J2EE
  de: Jakarta EE | Java EE | J2EE
  zh: Jakarta EE | Java EE | J2EE
- id: maven
  type: tool
  esco: http://data.europa.eu/esco/skill/0d168770-4d9c-4096-b048-a6577818d306
  en: Maven *
  es: Maven *
  de: Maven *
  zh: Maven *
- id: gradle
  type: tool
  en: Gradle
  es: Gradle
  de: Gradle
  zh: Gradle
- id: dotnet
  type: tool
  en: .NET | .NET Core | dotnet
  es: .NET | .NET Core | dotnet
  de: .NET | .NET Core | dotnet
  zh: .NET | .NET Core | dotnet
- id: aspnet
  type: tool
  esco: http://data.europa.eu/esco/skill/56a7f561-1d55-43c9-9cd7-36a0a9bc6c50
  en: ASP.NET | ASP.NET Core
  es: ASP.NET | ASP.NET Core
  de: ASP.NET | ASP.NET Core
  zh: ASP.NET | ASP.NET Core
- id: entity-framework
  type: tool
  en: Entity Framework
  es: Entity Framework
  de: Entity Framework
  zh: Entity Framework
- id: wpf
  type: tool
  en: WPF | Windows Presentation Foundation
  es: WPF | Windows Presentation Foundation
  de: WPF | Windows Presentation Foundation
  zh: WPF | Windows Presentation Foundation
- id: django
  type: tool
  en: Django
  es: Django
  de: Django
  zh: Django
- id: flask
  type: tool
  en: Flask *
  es: Flask *
  de: Flask *
  zh: Flask *
- id: fastapi
  type: tool
  en: FastAPI
  es: FastAPI
  de: FastAPI
  zh: FastAPI
- id: laravel
  type: tool
  en: Laravel
  es: Laravel
  de: Laravel
  zh: Laravel
- id: symfony
  type: tool
  en: Symfony
  es: Symfony
  de: Symfony
  zh: Symfony
- id: ruby-on-rails
  type: tool
  en: Ruby on Rails | Rails *
  es: Ruby on Rails | Rails *
  de: Ruby on Rails | Rails *
  zh: Ruby on Rails | Rails *
- id: qt
  type: tool
  en: Qt * | QML
  es: Qt * | QML
  de: Qt * | QML
  zh: Qt * | QML
- id: cmake
  type: tool
  en: CMake
  es: CMake
  de: CMake
  zh: CMake
- id: android
  type: tool
  esco: http://data.europa.eu/esco/skill/d8829a1d-dbde-435b-b921-29d6462f35c9
  en: Android | Android SDK
  es: Android | Android SDK
  de: Android | Android SDK
  zh: Android | Android SDK
- id: ios
  type: tool
  esco: http://data.europa.eu/esco/skill/ce26e71f-2d47-474e-89b6-7920931ac4fc
  en: iOS | UIKit
  es: iOS | UIKit
  de: iOS | UIKit
  zh: iOS | UIKit
- id: xcode
  type: tool
  esco: http://data.europa.eu/esco/skill/449d119b-2d66-43a9-9230-7d27f16afbb6
  en: Xcode
  es: Xcode
  de: Xcode
  zh: Xcode
- id: jetpack-compose
  type: tool
  en: Jetpack Compose
  es: Jetpack Compose
  de: Jetpack Compose
  zh: Jetpack Compose
- id: flutter
  type: tool
  en: Flutter *
  es: Flutter *
  de: Flutter *
  zh: Flutter *
- id: react-native
  type: tool
  en: React Native
  es: React Native
  de: React Native
  zh: React Native
- id: unity
  type: tool
  esco: http://data.europa.eu/esco/skill/d1a86399-24d8-415f-98b9-e8cbb6b04a26
  en: Unity * | Unity3D
  es: Unity * | Unity3D
  de: Unity * | Unity3D
  zh: Unity * | Unity3D
- id: unreal-engine
  type: tool
  esco: http://data.europa.eu/esco/skill/b04c4965-4fd7-4dfa-a8d4-0cec5c5f5d0c
  en: Unreal Engine | UE4 | UE5
  es: Unreal Engine | UE4 | UE5
  de: Unreal Engine | UE4 | UE5
  zh: Unreal Engine | UE4 | UE5
- id: opengl
  type: tool
  en: OpenGL
  es: OpenGL
  de: OpenGL
  zh: OpenGL
- id: cuda
  type: tool
  en: CUDA
  es: CUDA
  de: CUDA
  zh: CUDA
- id: wordpress
  type: tool
  esco: http://data.europa.eu/esco/skill/6d289e8b-2cc1-4eda-ab1f-ad1090ef98f0
  en: WordPress
  es: WordPress
  de: WordPress
  zh: WordPress
- id: drupal
  type: tool
  esco: http://data.europa.eu/esco/skill/1de3942b-99d8-41e8-9ef0-fbc9e9f6307b
  en: Drupal
  es: Drupal
  de: Drupal
  zh: Drupal
- id: typo3
  type: tool
  en: TYPO3
  es: TYPO3
  de: TYPO3
  zh: TYPO3
- id: magento
  type: tool
  en: Magento | Adobe Commerce
  es: Magento | Adobe Commerce
  de: Magento | Adobe Commerce
  zh: Magento | Adobe Commerce
- id: shopware
  type: tool
  en: Shopware
  es: Shopware
  de: Shopware
  zh: Shopware
- id: git
  type: tool
  en: Git
  es: Git
  de: Git
  zh: Git
- id: github
  type: tool
  en: GitHub | GitHub Actions
  es: GitHub | GitHub Actions
  de: GitHub | GitHub Actions
  zh: GitHub | GitHub Actions
- id: gitlab
  type: tool
  en: GitLab | GitLab CI
  es: GitLab | GitLab CI
  de: GitLab | GitLab CI
  zh: GitLab | GitLab CI
- id: jenkins
  type: tool
  esco: http://data.europa.eu/esco/skill/f47a1998-0beb-43be-9f46-380aa4d183da
  en: Jenkins
  es: Jenkins
  de: Jenkins
  zh: Jenkins
- id: jira
  type: tool
  en: Jira
  es: Jira
  de: Jira
  zh: Jira
- id: confluence
  type: tool
  en: Confluence *
  es: Confluence *
  de: Confluence *
  zh: Confluence *
- id: graphql
  type: tool
  en: GraphQL
  es: GraphQL
  de: GraphQL
  zh: GraphQL
- id: grpc
  type: tool
  en: gRPC
  es: gRPC
  de: gRPC
  zh: gRPC
- id: rabbitmq
  type: tool
  en: RabbitMQ
  es: RabbitMQ
  de: RabbitMQ
  zh: RabbitMQ
- id: xml
  type: tool
  en: XML | XSLT
  es: XML | XSLT
  de: XML | XSLT
  zh: XML | XSLT
- id: json
  type: tool
  en: JSON
  es: JSON
  de: JSON
  zh: JSON
- id: soap
  type: tool
  en: SOAP *
  es: SOAP *
  de: SOAP *
  zh: SOAP *
- id: mulesoft
  type: tool
  en: MuleSoft
  es: MuleSoft
  de: MuleSoft
  zh: MuleSoft
- id: selenium
  type: tool
  en: Selenium *
  es: Selenium *
  de: Selenium *
  zh: Selenium *
- id: cypress
  type: tool
  en: Cypress *
  es: Cypress *
  de: Cypress *
  zh: Cypress *
- id: playwright
  type: tool
  en: Playwright *
  es: Playwright *
  de: Playwright *
  zh: Playwright *
- id: junit
  type: tool
  en: JUnit
  es: JUnit
  de: JUnit
  zh: JUnit
- id: pytest
  type: tool
  en: pytest
  es: pytest
  de: pytest
  zh: pytest
- id: jest
  type: tool
  en: Jest *
  es: Jest *
  de: Jest *
  zh: Jest *
- id: jmeter
  type: tool
  en: JMeter
  es: JMeter
  de: JMeter
  zh: JMeter
- id: postman
  type: tool
  en: Postman *
  es: Postman *
  de: Postman *
  zh: Postman *
- id: cucumber
  type: tool
  en: Cucumber * | Gherkin *
  es: Cucumber * | Gherkin *
  de: Cucumber * | Gherkin *
  zh: Cucumber * | Gherkin *
- id: uipath
  type: tool
  en: UiPath
  es: UiPath
  de: UiPath
  zh: UiPath
- id: power-platform
  type: tool
  en: Microsoft Power Platform | Power Apps | Power Automate
  es: Microsoft Power Platform | Power Apps | Power Automate
  de: Microsoft Power Platform | Power Apps | Power Automate
  zh: Microsoft Power Platform | Power Apps | Power Automate
- id: salesforce-apex
  type: tool
  en: Salesforce Apex | Apex * | Lightning Web Components
  es: Salesforce Apex | Apex * | Lightning Web Components
  de: Salesforce Apex | Apex * | Lightning Web Components
  zh: Salesforce Apex | Apex * | Lightning Web Components
- id: sap-fiori
  type: tool
  en: SAP Fiori | SAPUI5
  es: SAP Fiori | SAPUI5
  de: SAP Fiori | SAPUI5
  zh: SAP Fiori | SAPUI5
- id: autosar
  type: tool
  en: AUTOSAR
  es: AUTOSAR
  de: AUTOSAR
  zh: AUTOSAR
- id: uml
  type: tool
  esco: http://data.europa.eu/esco/skill/7193cb6d-8334-494f-86e5-21e6d03a47c3
  en: UML
  es: UML
  de: UML
  zh: UML
- id: bpmn
  type: tool
  en: BPMN
  es: BPMN
  de: BPMN
  zh: BPMN
- id: togaf
  type: tool
  en: TOGAF
  es: TOGAF
  de: TOGAF
  zh: TOGAF
- id: archimate
  type: tool
  en: ArchiMate
  es: ArchiMate
  de: ArchiMate
  zh: ArchiMate
- id: ethereum
  type: tool
  en: Ethereum | EVM *
  es: Ethereum | EVM *
  de: Ethereum | EVM *
  zh: Ethereum | EVM *
- id: software-development
  type: skill
  esco: http://data.europa.eu/esco/skill/21d2f96d-35f7-4e3f-9745-c533d2dd6e97
  en: Software development | Software engineering
  es: Desarrollo de software
  de: Softwareentwicklung
  zh: 软件开发
- id: object-oriented-programming
  type: knowledge
  esco: http://data.europa.eu/esco/skill/5b9cde20-f1b9-4adc-bfb3-dbf70b14138d
  en: Object-oriented programming | OOP
  es: Programación orientada a objetos | POO
  de: Objektorientierte Programmierung | OOP
  zh: 面向对象编程 | 面向对象
- id: algorithms
  type: knowledge
  esco: http://data.europa.eu/esco/skill/54924a2c-daca-40d3-9716-4b38ceb04f38
  en: Algorithms and data structures | Data structures | Algorithms
  es: Algoritmos y estructuras de datos | Estructuras de datos
  de: Algorithmen und Datenstrukturen | Algorithmen
  zh: 数据结构与算法 | 数据结构
- id: design-patterns
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2b7a79e5-84d8-4880-be66-3d9bb05bea17
  en: Design patterns
  es: Patrones de diseño
  de: Entwurfsmuster | Design Patterns
  zh: 设计模式
- id: software-architecture
  type: skill
  esco: http://data.europa.eu/esco/skill/f7e2eb04-3e50-4561-bce1-7e51a1fec308
  en: Software architecture
  es: Arquitectura de software
  de: Softwarearchitektur
  zh: 软件架构 | 架构设计
- id: solution-architecture
  type: skill
  en: Solution architecture | Solution design
  es: Arquitectura de soluciones
  de: Lösungsarchitektur
  zh: 解决方案架构 | 解决方案设计
- id: enterprise-architecture
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ee3c1d54-f46a-43c7-a0f9-0ba3648164d0
  en: Enterprise architecture
  es: Arquitectura empresarial
  de: Unternehmensarchitektur | Enterprise Architecture
  zh: 企业架构
- id: microservices
  type: knowledge
  en: Microservices
  es: Microservicios
  de: Microservices
  zh: 微服务
- id: distributed-systems
  type: knowledge
  esco: http://data.europa.eu/esco/skill/897b393f-e7e0-4248-a40d-d77119694e83
  en: Distributed systems
  es: Sistemas distribuidos
  de: Verteilte Systeme
  zh: 分布式系统 | 分布式架构
- id: domain-driven-design
  type: knowledge
  en: Domain-driven design | DDD
  es: Diseño guiado por el dominio | DDD
  de: Domain-driven Design | DDD
  zh: 领域驱动设计 | DDD
- id: multithreading
  type: knowledge
  esco: http://data.europa.eu/esco/skill/25b291b5-8245-4d9d-b391-86a8a31d7109
  en: Multithreading | Concurrent programming
  es: Programación concurrente | Multihilo
  de: Multithreading
  zh: 多线程编程 | 多线程 | 并发编程
- id: rest-api
  type: knowledge
  en: REST APIs | REST API | RESTful | REST *
  es: API REST | APIs REST | RESTful
  de: REST-APIs | REST-Schnittstellen | REST *
  zh: RESTful API | REST接口
- id: api-design
  type: skill
  esco: http://data.europa.eu/esco/skill/b0096dc5-2e2d-4bc1-8172-05bf486c3968
  en: API design | API development
  es: Diseño de API | Desarrollo de APIs
  de: API-Design | Schnittstellenentwicklung
  zh: 接口设计 | 接口开发
- id: system-integration
  type: skill
  esco: http://data.europa.eu/esco/skill/6fa1c2c0-a012-4ca0-9642-e01569ba322c
  en: System integration | Systems integration
  es: Integración de sistemas
  de: Systemintegration
  zh: 系统集成
- id: frontend-development
  type: skill
  esco: http://data.europa.eu/esco/skill/c4b1f326-224a-420a-b8b3-814a8f13b6cb
  en: Front-end development | Frontend development
  es: Desarrollo frontend
  de: Frontend-Entwicklung
  zh: 前端开发
- id: backend-development
  type: skill
  en: Back-end development | Backend development
  es: Desarrollo backend
  de: Backend-Entwicklung
  zh: 后端开发 | 服务端开发
- id: web-development
  type: skill
  esco: http://data.europa.eu/esco/skill/69bbd53f-fbb0-4476-b4b2-ef7844464e28
  en: Web development
  es: Desarrollo web
  de: Webentwicklung
  zh: Web开发 | 网站开发
- id: mobile-development
  type: skill
  en: Mobile app development | Mobile development
  es: Desarrollo de aplicaciones móviles
  de: App-Entwicklung
  zh: 移动应用开发 | 移动端开发 | APP开发
- id: app-store-publishing
  type: skill
  en: App store publishing
  es: Publicación en tiendas de aplicaciones
  de: App-Store-Veröffentlichung
  zh: 应用上架
- id: wechat-mini-programs
  type: skill
  en: WeChat mini programs
  es: Miniprogramas de WeChat
  de: WeChat-Miniprogramme
  zh: 微信小程序 | 小程序开发
- id: responsive-design
  type: skill
  esco: http://data.europa.eu/esco/skill/6ad40ca3-dc34-4442-b23f-0b1b28936f56
  en: Responsive design | Responsive web design
  es: Diseño responsive
  de: Responsive Design
  zh: 响应式布局 | 响应式设计
- id: web-accessibility
  type: knowledge
  esco: http://data.europa.eu/esco/skill/3e23db60-0c3d-498a-a6ac-ffbed0ecb033
  en: Web accessibility | WCAG
  es: Accesibilidad web | WCAG
  de: Digitale Barrierefreiheit | WCAG | BITV
  zh: 网页无障碍 | WCAG
- id: game-development
  type: skill
  en: Game development | Game programming
  es: Desarrollo de videojuegos
  de: Spieleentwicklung
  zh: 游戏开发
- id: computer-graphics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/afda6ca0-7aa8-41ef-ba5e-8dc607839daf
  en: Computer graphics | Shader programming
  es: Gráficos por computadora | Shaders
  de: Computergrafik | Shader-Programmierung
  zh: 计算机图形学 | 图形渲染
- id: extended-reality
  type: knowledge
  esco: http://data.europa.eu/esco/skill/5da42cfd-1da8-4e4f-b68e-4f821d005fc5
  en: Virtual and augmented reality | Virtual reality | Augmented reality
  es: Realidad virtual y aumentada | Realidad virtual | Realidad aumentada
  de: Virtual und Augmented Reality | Virtual Reality
  zh: 虚拟现实与增强现实 | 虚拟现实 | 增强现实
- id: embedded-software
  type: skill
  esco: http://data.europa.eu/esco/skill/2180bd8c-86de-4889-8165-adac902eee9d
  en: Embedded software development | Firmware development | Embedded software
  es: Desarrollo de software embebido | Desarrollo de firmware
  de: Embedded-Softwareentwicklung | Firmware-Entwicklung
  zh: 嵌入式软件开发 | 嵌入式开发 | 固件开发
- id: rtos
  type: knowledge
  esco: http://data.europa.eu/esco/skill/bf6c5ed4-84af-440f-abcc-7fa5ba19c738
  en: Real-time operating systems | RTOS | FreeRTOS
  es: Sistemas operativos de tiempo real | RTOS
  de: Echtzeitbetriebssysteme | RTOS
  zh: 实时操作系统 | RTOS
- id: embedded-linux
  type: tool
  en: Embedded Linux | Yocto
  es: Embedded Linux | Yocto
  de: Embedded Linux | Yocto
  zh: Embedded Linux | Yocto
- id: device-drivers
  type: skill
  esco: http://data.europa.eu/esco/skill/85616cc4-98bf-4355-9cf1-72ff11752848
  en: Device driver development | Device drivers
  es: Desarrollo de controladores
  de: Treiberentwicklung
  zh: 驱动开发
- id: iot
  type: knowledge
  esco: http://data.europa.eu/esco/skill/f049d050-12da-4e40-813a-2b5eb6df6b51
  en: Internet of Things | IoT
  es: Internet de las cosas | IoT
  de: Internet der Dinge | IoT
  zh: 物联网 | IoT
- id: mqtt
  type: tool
  en: MQTT
  es: MQTT
  de: MQTT
  zh: MQTT
- id: blockchain
  type: knowledge
  esco: http://data.europa.eu/esco/skill/afa14e38-5973-4cce-a077-f796c1ced2cc
  en: Blockchain | Web3
  es: Blockchain | Web3
  de: Blockchain | Web3
  zh: 区块链 | Web3
- id: smart-contracts
  type: skill
  esco: http://data.europa.eu/esco/skill/670f8eea-f25b-4c3f-97ef-a4729d4c63d6
  en: Smart contracts
  es: Contratos inteligentes
  de: Smart Contracts
  zh: 智能合约
- id: mainframe
  type: knowledge
  en: Mainframe | z/OS | JCL | CICS
  es: Mainframe | z/OS | JCL | CICS
  de: Mainframe | Großrechner | z/OS
  zh: 大型机 | z/OS
- id: rpa
  type: skill
  en: Robotic process automation | RPA
  es: Automatización robótica de procesos | RPA
  de: Robotic Process Automation | RPA
  zh: 机器人流程自动化 | RPA
- id: low-code
  type: skill
  en: Low-code development | Low-code | No-code
  es: Desarrollo low-code | Low-code
  de: Low-Code-Entwicklung | Low-Code
  zh: 低代码开发 | 低代码
- id: code-review
  type: skill
  esco: http://data.europa.eu/esco/skill/9d1b08b3-ba1e-41f6-a466-1ac1e62eb5f0
  en: Code review | Code reviews
  es: Revisión de código
  de: Code-Reviews
  zh: 代码评审 | 代码审查
- id: debugging
  type: skill
  esco: http://data.europa.eu/esco/skill/2522a6ce-3202-4ac8-9f5b-b9cb5a3a83a1
  en: Debugging | Bug fixing
  es: Depuración de código
  de: Debugging
  zh: 代码调试
- id: clean-code
  type: knowledge
  en: Clean code | SOLID principles
  es: Código limpio | Principios SOLID
  de: Clean Code
  zh: 编码规范
- id: performance-tuning
  type: skill
  en: Performance tuning | Performance optimization
  es: Optimización del rendimiento
  de: Performance-Optimierung | Performance-Tuning
  zh: 性能优化 | 性能调优
- id: unit-testing
  type: skill
  esco: http://data.europa.eu/esco/skill/7961413f-61d0-4722-9cd9-20a050a29899
  en: Unit testing | Unit tests
  es: Pruebas unitarias
  de: Unit-Tests
  zh: 单元测试
- id: test-driven-development
  type: skill
  en: Test-driven development | TDD
  es: Desarrollo guiado por pruebas | TDD
  de: Testgetriebene Entwicklung | TDD
  zh: 测试驱动开发 | TDD
- id: software-testing
  type: skill
  esco: http://data.europa.eu/esco/skill/913e7e83-b8f8-4574-b1ca-1b38f3fd974a
  en: Software testing
  es: Pruebas de software
  de: Softwaretests | Softwaretest
  zh: 软件测试
- id: manual-testing
  type: skill
  en: Manual testing | Functional testing
  es: Pruebas manuales | Pruebas funcionales
  de: Manuelle Tests
  zh: 功能测试 | 黑盒测试
- id: test-automation
  type: skill
  esco: http://data.europa.eu/esco/skill/6a322874-e32f-4cd8-9683-badce67a7f73
  en: Test automation | Automated testing
  es: Automatización de pruebas
  de: Testautomatisierung
  zh: 自动化测试
- id: test-case-design
  type: skill
  esco: http://data.europa.eu/esco/skill/7253d98c-4a6d-4e37-8b6c-accca9f4b639
  en: Test case design | Test cases
  es: Diseño de casos de prueba | Casos de prueba
  de: Testfallerstellung | Testfälle
  zh: 测试用例设计 | 测试用例
- id: test-management
  type: skill
  en: Test management | Test strategy | Test planning
  es: Gestión de pruebas | Planes de prueba
  de: Testmanagement | Testplanung
  zh: 测试管理 | 测试计划
- id: regression-testing
  type: skill
  en: Regression testing
  es: Pruebas de regresión
  de: Regressionstests
  zh: 回归测试
- id: integration-testing
  type: skill
  esco: http://data.europa.eu/esco/skill/ea412de3-9d7a-4943-8d8c-c6d3c7495d0e
  en: Integration testing
  es: Pruebas de integración
  de: Integrationstests
  zh: 集成测试
- id: api-testing
  type: skill
  en: API testing
  es: Pruebas de API
  de: API-Tests | Schnittstellentests
  zh: 接口测试
- id: load-testing
  type: skill
  en: Load and performance testing | Load testing
  es: Pruebas de carga | Pruebas de rendimiento
  de: Last- und Performancetests | Lasttests
  zh: 性能测试 | 压力测试
- id: user-acceptance-testing
  type: skill
  en: User acceptance testing | UAT
  es: Pruebas de aceptación | UAT
  de: Abnahmetests | UAT
  zh: 用户验收测试 | UAT
- id: bug-tracking
  type: skill
  en: Bug tracking | Defect tracking | Bug reporting
  es: Seguimiento de defectos
  de: Fehlerverfolgung | Bugtracking
  zh: 缺陷跟踪 | 缺陷管理
- id: istqb
  type: licence
  en: ISTQB certification | ISTQB
  es: Certificación ISTQB | ISTQB
  de: ISTQB-Zertifizierung | ISTQB
  zh: ISTQB认证 | ISTQB
- id: agile
  type: knowledge
  esco: http://data.europa.eu/esco/skill/dba46f87-0831-49cd-a1c7-340a653c0221
  en: Agile methods | Agile * | Agile methodologies
  es: Metodologías ágiles | Agile
  de: Agile Methoden
  zh: 敏捷开发 | 敏捷方法
- id: scrum
  type: tool
  en: Scrum
  es: Scrum
  de: Scrum
  zh: Scrum
- id: kanban
  type: tool
  en: Kanban
  es: Kanban
  de: Kanban
  zh: Kanban
- id: scaled-agile
  type: knowledge
  en: Scaled Agile Framework | SAFe *
  es: Scaled Agile Framework | SAFe *
  de: Scaled Agile Framework | SAFe *
  zh: 规模化敏捷 | SAFe *
- id: agile-coaching
  type: skill
  en: Agile coaching
  es: Coaching ágil
  de: Agiles Coaching
  zh: 敏捷辅导 | 敏捷转型
- id: sprint-planning
  type: skill
  en: Sprint planning
  es: Planificación de sprints
  de: Sprint-Planung
  zh: 迭代规划
- id: backlog-management
  type: skill
  en: Backlog management | Product backlog | Backlog refinement
  es: Gestión del backlog
  de: Backlog-Management | Product Backlog
  zh: 产品待办管理 | 需求池管理
- id: user-stories
  type: skill
  en: User stories
  es: Historias de usuario
  de: User Stories
  zh: 用户故事
- id: requirements-analysis
  type: skill
  esco: http://data.europa.eu/esco/skill/b04f377b-ee80-4b38-aca1-19d266a23b17
  en: Requirements analysis | Requirements gathering | Requirements engineering
  es: Análisis de requisitos | Toma de requisitos | Levantamiento de requerimientos
  de: Anforderungsanalyse | Requirements Engineering | Anforderungsmanagement
  zh: 需求分析 | 需求调研
- id: systems-analysis
  type: skill
  esco: http://data.europa.eu/esco/skill/3f86173d-e101-4fcd-934f-ff9de29c081c
  en: Systems analysis
  es: Análisis de sistemas
  de: Systemanalyse
  zh: 系统分析
- id: functional-specifications
  type: skill
  en: Functional specifications
  es: Especificaciones funcionales
  de: Fachkonzepte
  zh: 需求文档撰写 | PRD
- id: software-documentation
  type: skill
  esco: http://data.europa.eu/esco/skill/2636b3d3-843e-46a9-8b4c-a9d6ca3f5a2d
  en: Software documentation
  es: Documentación de software
  de: Softwaredokumentation
  zh: 软件文档编写
- id: sdlc
  type: knowledge
  esco: http://data.europa.eu/esco/skill/09f2f811-a3fb-4de3-a70f-6420a6935575
  en: Software development life cycle | SDLC
  es: Ciclo de vida del software | SDLC
  de: Softwarelebenszyklus | SDLC
  zh: 软件开发生命周期 | 软件开发流程
- id: release-management
  type: skill
  esco: http://data.europa.eu/esco/skill/978db6a1-7297-4c89-819a-47605f2c3ba8
  en: Release management
  es: Gestión de versiones
  de: Release-Management | Releasemanagement
  zh: 发布管理
- id: ci-cd
  type: skill
  en: CI/CD | Continuous integration | Continuous delivery
  es: CI/CD | Integración continua
  de: CI/CD | Continuous Integration
  zh: CI/CD | 持续集成
- id: technical-leadership
  type: skill
  en: Technical leadership
  es: Liderazgo técnico
  de: Technische Führung
  zh: 技术团队管理
- id: software-implementation
  type: skill
  en: Software implementation
  es: Implantación de software | Implementación de software
  de: Softwareeinführung
  zh: 软件实施 | 系统实施
- id: erp-implementation
  type: skill
  en: ERP implementation
  es: Implantación de ERP | Implementación de ERP
  de: ERP-Einführung
  zh: ERP实施
- id: software-customizing
  type: skill
  en: Software customizing | System configuration
  es: Parametrización
  de: Customizing
  zh: 系统配置 | 二次开发
- id: dart
  type: tool
  en: Dart *
  es: Dart *
  de: Dart *
  zh: Dart语言
- id: vba
  type: tool
  en: VBA | Visual Basic for Applications | Excel macros
  es: VBA | Macros de Excel
  de: VBA | Excel-Makros | VBA-Programmierung
  zh: VBA | Excel宏
- id: visual-basic
  type: tool
  esco: http://data.europa.eu/esco/skill/13bdd41a-2a18-441f-96db-41252c519413
  en: Visual Basic | VB.NET | VB6
  es: Visual Basic | VB.NET | VB6
  de: Visual Basic | VB.NET | VB6
  zh: Visual Basic | VB.NET | VB6
- id: delphi
  type: tool
  en: Delphi * | Object Pascal
  es: Delphi * | Object Pascal
  de: Delphi * | Object Pascal
  zh: Delphi * | Object Pascal
- id: fortran
  type: tool
  en: Fortran
  es: Fortran
  de: Fortran
  zh: Fortran
- id: groovy
  type: tool
  esco: http://data.europa.eu/esco/skill/52cf3037-ab53-4806-85ed-7fd21ea7f6a1
  en: Groovy * | Grails
  es: Groovy * | Grails
  de: Groovy * | Grails
  zh: Groovy * | Grails
- id: elixir
  type: tool
  en: Elixir * | Erlang
  es: Elixir * | Erlang
  de: Elixir * | Erlang
  zh: Elixir * | Erlang
- id: svelte
  type: tool
  en: Svelte | SvelteKit
  es: Svelte | SvelteKit
  de: Svelte | SvelteKit
  zh: Svelte | SvelteKit
- id: blazor
  type: tool
  en: Blazor
  es: Blazor
  de: Blazor
  zh: Blazor
- id: dotnet-maui
  type: tool
  en: .NET MAUI | Xamarin
  es: .NET MAUI | Xamarin
  de: .NET MAUI | Xamarin
  zh: .NET MAUI | Xamarin
- id: quarkus
  type: tool
  en: Quarkus
  es: Quarkus
  de: Quarkus
  zh: Quarkus
- id: subversion
  type: tool
  en: Apache Subversion | SVN
  es: Apache Subversion | SVN
  de: Apache Subversion | SVN
  zh: Apache Subversion | SVN
- id: sonarqube
  type: tool
  en: SonarQube
  es: SonarQube
  de: SonarQube
  zh: SonarQube
- id: visual-studio
  type: tool
  en: Visual Studio | VS Code
  es: Visual Studio | VS Code
  de: Visual Studio | VS Code
  zh: Visual Studio | VS Code
- id: intellij
  type: tool
  en: IntelliJ IDEA | IntelliJ
  es: IntelliJ IDEA | IntelliJ
  de: IntelliJ IDEA | IntelliJ
  zh: IntelliJ IDEA | IntelliJ
- id: eclipse-ide
  type: tool
  esco: http://data.europa.eu/esco/skill/6b6a9252-2ed7-4862-a02f-1578f4a532ea
  en: Eclipse IDE | Eclipse *
  es: Eclipse IDE | Eclipse *
  de: Eclipse IDE | Eclipse *
  zh: Eclipse IDE | Eclipse *
- id: tomcat
  type: tool
  esco: http://data.europa.eu/esco/skill/0fb753a1-2ef2-4429-84d2-ecb2b24daf7a
  en: Apache Tomcat | Tomcat
  es: Apache Tomcat | Tomcat
  de: Apache Tomcat | Tomcat
  zh: Apache Tomcat | Tomcat
- id: jboss
  type: tool
  esco: http://data.europa.eu/esco/skill/b16bcbcb-1d3f-42b3-a6a5-b91348a72b70
  en: JBoss | WildFly
  es: JBoss | WildFly
  de: JBoss | WildFly
  zh: JBoss | WildFly
- id: camunda
  type: tool
  en: Camunda
  es: Camunda
  de: Camunda
  zh: Camunda
- id: appium
  type: tool
  en: Appium
  es: Appium
  de: Appium
  zh: Appium
- id: tosca
  type: tool
  en: Tricentis Tosca | Tosca *
  es: Tricentis Tosca | Tosca *
  de: Tricentis Tosca | Tosca *
  zh: Tricentis Tosca | Tosca *
- id: sap-btp
  type: tool
  en: SAP BTP | SAP Business Technology Platform
  es: SAP BTP | SAP Business Technology Platform
  de: SAP BTP | SAP Business Technology Platform
  zh: SAP BTP | SAP Business Technology Platform
- id: sap-pm
  type: tool
  en: SAP PM | SAP Plant Maintenance | SAP EAM
  es: SAP PM | SAP Plant Maintenance | SAP EAM
  de: SAP PM | SAP Plant Maintenance | SAP EAM
  zh: SAP PM | SAP Plant Maintenance | SAP EAM
- id: sap-qm
  type: tool
  en: SAP QM
  es: SAP QM
  de: SAP QM
  zh: SAP QM
- id: ibm-i
  type: tool
  en: IBM i | AS/400 | AS400 | iSeries | RPGLE
  es: IBM i | AS/400 | AS400 | iSeries | RPGLE
  de: IBM i | AS/400 | AS400 | iSeries | RPGLE
  zh: IBM i | AS/400 | AS400 | iSeries | RPGLE
- id: content-management-systems
  type: tool
  esco: http://data.europa.eu/esco/skill/56a10e3e-c9e7-4d39-b6f1-6013398fcb3a
  en: Content management systems | CMS *
  es: Gestores de contenidos | CMS *
  de: Content-Management-Systeme | Redaktionssysteme | CMS *
  zh: 内容管理系统
- id: microcontrollers
  type: knowledge
  en: Microcontrollers | STM32 | ARM Cortex
  es: Microcontroladores
  de: Mikrocontroller | Microcontroller
  zh: 单片机 | 微控制器
- id: automotive-spice
  type: knowledge
  en: Automotive SPICE | ASPICE
  es: Automotive SPICE | ASPICE
  de: Automotive SPICE | ASPICE
  zh: Automotive SPICE | ASPICE
